import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { SharePreview } from '../../engine/output/sharing/preview';
import type { ShareRequest } from '../../worker/api';
import { callEnginePatiently } from '../client/connection';

export interface PreviewState {
  readonly preview: SharePreview | undefined;
  /** False while `preview` still describes the choice before this one. */
  readonly isCurrent: boolean;
  readonly isEmpty: boolean;
  readonly failure: string | undefined;
}

export function usePreview(request: ShareRequest): PreviewState {
  const isEmpty = request.subjectIds.length === 0;
  const { data, error, isFetching } = useQuery({
    queryKey: ['share-preview', request],
    queryFn: () => callEnginePatiently((engine) => engine.previewShare(request)),
    placeholderData: keepPreviousData,
    enabled: !isEmpty,
  });
  return {
    preview: isEmpty ? undefined : data,
    isCurrent: !isFetching,
    isEmpty,
    failure: error?.message,
  };
}

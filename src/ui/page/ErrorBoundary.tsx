import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../engine/protocol/text';
import { download } from '../client/download';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/Notice';

interface Props {
  /** When this changes, the children get another try. */
  readonly resetKey?: unknown;
  readonly children: ReactNode;
}

interface State {
  readonly message: string | null;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { message: null };

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override componentDidUpdate(previous: Props, previousState: State): void {
    if (previousState.message !== null && previous.resetKey !== this.props.resetKey) {
      this.setState({ message: null });
    }
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <div className="grow" role="alert">
        <EmptyState
          icon={Bug}
          title="This view could not be shown"
          actions={
            <>
              <Button variant="primary" onClick={() => location.reload()}>
                Reload
              </Button>
              <Button onClick={() => download((engine) => engine.downloadWorkspace())}>
                Export workspace
              </Button>
            </>
          }
        >
          {this.state.message}
        </EmptyState>
      </div>
    );
  }
}

export interface FormatContext {
  readonly source: string;
  /** Notes something that was read with a reservation. */
  readonly warn: (message: string) => void;
}

interface FormatOf<Syntax extends string, Content, Found> {
  readonly id: string;
  /** How users name it, such as "Trivy report". */
  readonly label: string;
  readonly syntax: Syntax;
  /** Cheap, and never throws. A damaged file of this format should still be recognised. */
  readonly recognise: (content: Content) => boolean;
  /** Validates and converts, or throws a `Refusal`. */
  readonly read: (content: Content, context: FormatContext) => Found[];
}

/** Reads JSON or YAML. The list has every top-level value of the file, and at least one. */
export type DataFormat<Found> = FormatOf<'data', readonly unknown[], Found>;

/** Reads decoded text that is not JSON, such as CSV. */
export type TextFormat<Found> = FormatOf<'text', string, Found>;

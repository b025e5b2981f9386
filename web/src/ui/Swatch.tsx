import type { JSX } from "preact";

/** One item of a legend. */
export function Key({ label, colour }: { label: string; colour: string }): JSX.Element {
  return (
    <span class="muted">
      <Swatch colour={colour} /> {label}
    </span>
  );
}

export function Swatch({ colour }: { colour: string }): JSX.Element {
  return <span class="swatch" style={{ background: colour }} />;
}

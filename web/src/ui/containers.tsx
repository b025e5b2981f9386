import { ChevronRight, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./buttons.tsx";
import { closeDialog } from "./dialog.ts";

interface Titled {
  title: string;
  children: ComponentChildren;
}

interface SectionProps extends Titled {
  action?: ComponentChildren;
  /** Results stay on show while presenting; settings do not. */
  result?: boolean;
}

export function Section({ title, action, result, children }: SectionProps): JSX.Element {
  return (
    <section class={result ? "section result" : "section"} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

/** A section for what is seldom needed. */
export function Folded({ title, children }: Titled): JSX.Element {
  return (
    <details class="section">
      <summary>
        <h2>{title}</h2>
        <ChevronRight size={15} aria-hidden />
      </summary>
      {children}
    </details>
  );
}

export function Dialog({ title, children }: Titled): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={closeDialog}>
      <header>
        <h2>{title}</h2>
        <Button form="icon" label="Close" icon={X} onClick={() => element.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

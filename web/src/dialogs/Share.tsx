import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "#wasm/format.ts";
import { drawing } from "../state/drawing.ts";
import { CHAT_LIMIT, embedSnippet, isLocal, publicAddress, setPublicAddress, siteAddress } from "../state/links.ts";
import { saveScene } from "../state/sharing.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/containers.tsx";
import { TextInput } from "../ui/controls.tsx";
import "./share.css";

const NOT_COPIED = "The browser would not copy it. Select the text and copy it by hand.";

/** `fragment` is the link from its # on. */
export default function Share({ fragment, copied }: { fragment: string; copied: boolean }): JSX.Element {
  const [status, setStatus] = useState(copied ? "Link copied." : NOT_COPIED);
  const link = siteAddress() + fragment;

  const copyable = (name: string, text: string): JSX.Element => {
    const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
    return (
      <div class="copyable">
        <input
          type="text"
          readOnly
          aria-label={name}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button
          label={`Copy ${name.toLowerCase()}`}
          icon={Copy}
          tone="raised"
          onClick={() =>
            copy().then(
              () => setStatus(`${name} copied.`),
              () => setStatus(NOT_COPIED),
            )
          }
        />
      </div>
    );
  };
  const changeAddress = (text: string): void =>
    setStatus(
      setPublicAddress(text)
        ? "The link has changed. Copy it again."
        : "A public address starts with https:// or http://.",
    );

  return (
    <Dialog title="Share">
      <div class="share">
        <p role="status">{status}</p>
        {copyable("Link", link)}
        {link.length > CHAT_LIMIT && (
          <p class="warning">
            At {formatCount(link.length)} characters, this link is too long for chat programs that stop at{" "}
            {formatCount(CHAT_LIMIT)}. Send the file instead.
          </p>
        )}
        {isLocal(link) && (
          <p class="warning">
            It points to localhost, so it opens only on this computer. Send the file, or give a public address below.
          </p>
        )}
        <Button
          label="Save as a file"
          icon={Download}
          tone={link.length > CHAT_LIMIT ? "primary" : "raised"}
          onClick={saveScene}
        />
        <h3>In your own page</h3>
        {copyable("Snippet", embedSnippet(link, drawing.value.title))}
        <h3>Where links lead</h3>
        <TextInput
          label="Public address"
          hint="Any place where Wayfield is published"
          value={publicAddress.value}
          limits={{ placeholder: siteAddress() }}
          onChange={changeAddress}
        />
      </div>
    </Dialog>
  );
}

// Links that look like buttons.

import { Download, type IconNode } from "lucide";
import { transport } from "../api/client";
import type { Target } from "../api/transport/transport";
import { Link } from "../base/router";
import type { PageAddress } from "../base/routes";
import { Icon } from "./Icon";

interface LinkProps {
  to: PageAddress;
  icon: IconNode;
  label: string;
}

export function ButtonLink({ to, icon, label }: LinkProps) {
  return (
    <Link to={to} class="button">
      <Icon shape={icon} />
      {label}
    </Link>
  );
}

export function IconLink({ to, icon, label }: LinkProps) {
  return (
    <Link to={to} class="icon-button" label={label}>
      <Icon shape={icon} />
    </Link>
  );
}

interface DownloadProps {
  of: Target;
  label: string;
  /** Without one, the answer names the file. */
  fileName?: string;
  look?: "primary";
}

/** Saves an answer of the API as a file. */
export function DownloadLink({ of, label, fileName = "", look }: DownloadProps) {
  return (
    <a class="button" data-look={look} download={fileName} {...transport.download(of)}>
      <Icon shape={Download} />
      {label}
    </a>
  );
}

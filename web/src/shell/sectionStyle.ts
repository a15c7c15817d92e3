let loading: Promise<unknown> | undefined;

/** Fetches `sections.css` once. The offline app has it in its one style sheet. */
export function loadSectionStyle(): Promise<unknown> {
  if (IS_OFFLINE_APP) return Promise.resolve();
  loading ??= new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: SECTION_STYLE, onload });
    link.onerror = () => {
      loading = undefined;
      reject();
    };
    document.head.append(link);
  });
  return loading;
}

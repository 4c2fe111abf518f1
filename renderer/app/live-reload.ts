/** Under `npm run dev`: reloads the window once the built page names other files. */
export function reloadOnRebuild(): void {
  let loaded: string | undefined;
  setInterval(async () => {
    const response = await fetch('/').catch(() => null);
    const files = response?.ok ? (await response.text()).match(/assets\/[\w.-]+/g)?.join() : undefined;
    if (files && files !== (loaded ??= files)) location.reload();
  }, 500);
}

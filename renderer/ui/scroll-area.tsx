import { type ComponentProps, useLayoutEffect, useRef, useState } from 'react';

/** A box that scrolls. It becomes a tab stop only where it overflows and holds no control to scroll it by. */
export function ScrollArea(props: ComponentProps<'div'>) {
  const element = useRef<HTMLDivElement>(null);
  const [needsStop, setNeedsStop] = useState(false);
  useLayoutEffect(() => {
    const box = element.current!;
    const measure = () =>
      setNeedsStop(
        box.scrollHeight > box.clientHeight &&
          !box.querySelector('a[href], button:enabled, input, select, textarea, [tabindex="0"], [contenteditable]'),
      );
    const sizes = new ResizeObserver(measure);
    const contents = new MutationObserver(measure);
    sizes.observe(box);
    contents.observe(box, { childList: true, subtree: true });
    return () => {
      sizes.disconnect();
      contents.disconnect();
    };
  }, []);
  return <div ref={element} tabIndex={needsStop ? 0 : undefined} {...props} />;
}

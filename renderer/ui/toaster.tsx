import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton } from './button';
import { VerdictButton } from './verdict-guard';
import { dismissToast, type Toast, useToasts } from './toast';

function ToastView({ id, message, hint, tone = 'accent', action }: Toast) {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return undefined;
    const timer = setTimeout(() => dismissToast(id), tone === 'accent' && !action ? 5000 : 15_000);
    return () => clearTimeout(timer);
  }, [id, held, tone, action]);
  const hold = () => setHeld(true);
  const release = () => setHeld(false);
  return (
    <div
      className="toast row"
      data-tone={tone}
      role={tone === 'danger' ? 'alert' : undefined}
      onPointerMove={hold}
      onPointerLeave={release}
      onFocus={hold}
      onBlur={release}
    >
      {tone === 'accent' ? <CircleCheck /> : <CircleAlert />}
      <div className="grow">
        <p>{message}</p>
        {hint && <p className="small muted">{hint}</p>}
      </div>
      {action && (
        <VerdictButton
          size="small"
          onClick={() => {
            dismissToast(id);
            action.run();
          }}
        >
          {action.label}
        </VerdictButton>
      )}
      <IconButton size="small" icon={X} label="Dismiss" onClick={() => dismissToast(id)} />
    </div>
  );
}

export function Toaster() {
  return (
    <section className="toasts" aria-label="Notifications" aria-live="polite">
      {useToasts().map((each) => (
        <ToastView key={each.id} {...each} />
      ))}
    </section>
  );
}

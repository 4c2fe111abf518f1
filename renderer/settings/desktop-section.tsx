import { useEffect, useState } from 'react';
import type { Preferences } from '#shared/contract/desktop';
import { callDesktop } from '../client/client';
import { Checkbox } from '../ui/fields';
import { platform } from '../ui/key-names';
import { Section } from '../ui/screen';
import { toastFailure } from '../ui/toast';

export function DesktopSection() {
  const [preferences, setPreferences] = useState<Preferences>();
  useEffect(() => void callDesktop('desktop.preferences', {}).then(setPreferences, toastFailure), []);
  if (!preferences) return null;
  const bind = (name: keyof Preferences) => ({
    checked: preferences[name],
    onChange(checked: boolean) {
      setPreferences({ ...preferences, [name]: checked });
      callDesktop('desktop.setPreferences', { [name]: checked }).catch((error) => {
        setPreferences(preferences);
        toastFailure(error);
      });
    },
  });
  return (
    <Section title="Desktop">
      <Checkbox
        label="Notify me when changes wait for review"
        hint="One silent notification for a batch, and none while you are in Coppice."
        {...bind('notifications')}
      />
      <Checkbox label="Start at login" hint="In the tray, with no window." {...bind('startAtLogin')} />
      {platform !== 'mac' && <Checkbox label="Stay in the tray when the window is closed" {...bind('keepRunning')} />}
    </Section>
  );
}

import './settings.css';
import { useState } from 'react';
import { version } from '../../package.json';
import { SettingsSection as AgentSettings } from '../agents/settings-section';
import { SettingsSection as AssistantSettings } from '../assistant/settings-section';
import { chooseTheme, storedTheme, type Theme } from '../ui/theme';
import { callDesktop, isDesktop } from '../client/client';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { SettingsSection as BudgetSettings } from '../health/settings-section';
import { SettingsSection as ReviewSettings } from '../review/settings-section';
import { ConsentCard } from '../sessions/consent-card';
import { SettingsSection as SyncSettings } from '../sync/settings-section';
import { Button } from '../ui/button';
import { ScreenBody, ScreenHeader, Section } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { runKeys } from '../ui/shortcuts';
import { toastFailure } from '../ui/toast';
import { DesktopSection } from './desktop-section';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

function MemorySection() {
  const memory = useQuery('memory.state', {}).data;
  if (memory?.state !== 'open') return null;
  return (
    <Section title="Memory">
      <dl className="settings-facts">
        <dt>Folder</dt>
        <dd>{memory.folder}</dd>
        <dt>This machine</dt>
        <dd>{memory.machine}</dd>
      </dl>
      <div className="row wrap">
        <Button onClick={() => navigate('welcome')}>Open another…</Button>
        <Button onClick={() => navigate('wizard')}>Set up this machine…</Button>
        {isDesktop && (
          <Button onClick={() => callDesktop('desktop.reveal', { file: '' }).catch(toastFailure)}>
            Reveal in folder
          </Button>
        )}
      </div>
    </Section>
  );
}

function AppearanceSection() {
  const [theme, setTheme] = useState(storedTheme);
  const choose = (next: Theme) => {
    chooseTheme(next);
    setTheme(next);
  };
  return (
    <Section
      title="Appearance"
      actions={<Segmented label="Theme" value={theme} options={THEMES} onChange={choose} />}
    />
  );
}

export function Screen() {
  return (
    <div className="screen">
      <ScreenHeader title="Settings" />
      <ScreenBody>
        <div className="settings stack">
          <MemorySection />
          <AppearanceSection />
          {isDesktop && <DesktopSection />}
          <ReviewSettings />
          <BudgetSettings />
          <SyncSettings />
          <AgentSettings />
          <ConsentCard />
          <AssistantSettings />
          <Section
            title={`Coppice ${version}`}
            description="Review guards against mistakes and planted text. It is not a sandbox against a program that has your shell."
          >
            <div className="row wrap">
              <Button keys="?" onClick={() => runKeys('?')}>
                Keyboard shortcuts
              </Button>
              {isDesktop && (
                <Button onClick={() => callDesktop('desktop.openLog', {}).catch(toastFailure)}>Open the log</Button>
              )}
            </div>
          </Section>
        </div>
      </ScreenBody>
    </div>
  );
}

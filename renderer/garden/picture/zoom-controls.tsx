import { Minus, Plus, Scan } from 'lucide-react';
import { IconButton } from '../../ui/button';
import { useShortcuts } from '../../ui/shortcuts';

interface Props {
  readonly onIn: () => void;
  readonly onOut: () => void;
  readonly onFit: () => void;
}

export function ZoomControls({ onIn, onOut, onFit }: Props) {
  useShortcuts('Garden', [
    { label: 'Zoom in', keys: ['+', '='], run: onIn },
    { label: 'Zoom out', keys: '-', run: onOut },
    { label: 'Show all beds', keys: '0', run: onFit },
  ]);
  return (
    <div className="zoom-controls" role="group" aria-label="Zoom">
      <IconButton size="small" icon={Minus} label="Zoom out" onClick={onOut} />
      <IconButton size="small" icon={Scan} label="Show all beds" onClick={onFit} />
      <IconButton size="small" icon={Plus} label="Zoom in" onClick={onIn} />
    </div>
  );
}

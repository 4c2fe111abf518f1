import { Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { IconButton } from './button';
import { Keys } from './keys';

export interface MenuItem {
  readonly label: string;
  readonly run: () => unknown;
  readonly icon?: LucideIcon;
  readonly keys?: string;
  readonly enabled?: boolean;
  readonly tone?: 'danger';
}

interface MenuProps {
  readonly label?: string;
  /** A `Button`; by default one with three dots, named by `label`. */
  readonly trigger?: ReactElement;
  readonly items: readonly MenuItem[];
}

export function Menu({ label = 'More', trigger, items }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger ?? <IconButton icon={Ellipsis} label={label} />}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
          {items.map(({ label, run, icon: Icon, keys, enabled, tone }) => (
            <DropdownMenu.Item
              key={label}
              className="menu-item row"
              data-tone={tone}
              disabled={enabled === false}
              onSelect={() => run()}
            >
              {Icon && <Icon />}
              <span className="grow">{label}</span>
              {keys && <Keys keys={keys} />}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

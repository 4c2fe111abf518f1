import { useState } from 'react';
import { roleNames } from '#shared/contract/role-names';
import type { ListedRole, Role } from '#shared/contract/roles';
import { baseName } from '#shared/markdown/file-kinds';
import { foldersAbove } from '#shared/roles/layout';
import { useQuery } from '../client/query';
import { Button } from '../ui/button';
import { Select } from '../ui/fields';
import { plural } from '../ui/format';
import { FailureNotice } from '../ui/notice';
import { act } from '../ui/toast';
import { ROLE_MEANINGS, ROLE_NAMES } from './role-names';
import './role-picker.css';

interface ButtonsProps {
  readonly label: string;
  readonly path: string;
  readonly current: Role | undefined;
}

/** These are buttons and not radios, since an arrow key would then commit each role that it passes. */
function RoleButtons({ label, path, current }: ButtonsProps) {
  return (
    <div className="segmented role-buttons" role="group" aria-label={label}>
      {roleNames.map((role) => (
        <button
          key={role}
          type="button"
          aria-pressed={role === current}
          title={`${ROLE_NAMES[role]}: ${ROLE_MEANINGS[role]}`}
          onClick={() => role !== current && act('roles.set', { path, role })}
        >
          {ROLE_NAMES[role]}
        </button>
      ))}
    </div>
  );
}

function FolderRole({ file, all }: { readonly file: string; readonly all: readonly ListedRole[] }) {
  const folders = foldersAbove(file).filter(Boolean);
  const [folder, setFolder] = useState(folders[0]);
  if (!folder) return null;
  const rolesIn = (above: string) => all.filter((each) => each.file.startsWith(`${above}/`)).map(({ role }) => role);
  const roles = rolesIn(folder);
  const options = folders.map((value) => ({
    value,
    label: `${plural(rolesIn(value).length, 'file')} in ${value.replace(/^.+\//, '…/')}/`,
  }));
  return (
    <div className="role-target">
      {options.length > 1 ? (
        <Select label="Folder" hideLabel title={folder} options={options} value={folder} onChange={setFolder} />
      ) : (
        <p className="truncate" title={folder}>
          {options[0]!.label}
        </p>
      )}
      <RoleButtons
        label="Role of the folder"
        path={folder}
        current={roles.every((role) => role === roles[0]) ? roles[0] : undefined}
      />
    </div>
  );
}

/** A file's role and the reason for it. One click gives the file, or a folder above it, another role. */
export function RolePicker({ file }: { readonly file: string }) {
  const { data: all, error } = useQuery('roles.list', {}, { background: true });
  const own = all?.find((each) => each.file === file);
  if (!all)
    return (
      <div className="role-picker">
        <FailureNotice failure={error} />
      </div>
    );
  if (!own) return null;
  const { role, why, corrected } = own;
  return (
    <section className="role-picker" aria-label="Role">
      <p className="role-why">
        <strong>{ROLE_NAMES[role]}.</strong> {why}{' '}
        {corrected && (
          <Button size="small" onClick={() => act('roles.set', { path: corrected, role: 'auto' })}>
            Let Coppice decide
          </Button>
        )}
      </p>
      <div className="role-target">
        <p className="truncate">{baseName(file)}</p>
        <RoleButtons label="Role of this file" path={file} current={role} />
      </div>
      <FolderRole key={file} file={file} all={all} />
    </section>
  );
}

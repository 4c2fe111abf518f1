import { RolePicker } from '../../files/role-picker';

export function RoleSection({ file }: { readonly file: string }) {
  return (
    <div className="inspector-role">
      <h2 className="eyebrow">Role</h2>
      <RolePicker file={file} />
    </div>
  );
}

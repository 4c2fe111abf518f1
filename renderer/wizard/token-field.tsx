import { TextField } from '../ui/fields';

interface TokenFieldProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function TokenField(props: TokenFieldProps) {
  return (
    <TextField
      label="Access token"
      type="password"
      hint="For an HTTPS remote. It is kept on this machine."
      {...props}
    />
  );
}

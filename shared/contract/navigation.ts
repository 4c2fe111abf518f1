/** The screens in the sidebar and the desktop's Go menu, in order. */
export const destinations = [
  { screen: 'garden', label: 'Garden', keys: 'mod+1' },
  { screen: 'review', label: 'Review', keys: 'mod+2' },
  { screen: 'prune', label: 'Prune', keys: 'mod+3' },
  { screen: 'timeline', label: 'Timeline', keys: 'mod+4' },
  { screen: 'decisions', label: 'Decisions', keys: 'mod+5' },
  { screen: 'files', label: 'Files', keys: 'mod+6' },
  { screen: 'agents', label: 'Agents', keys: 'mod+7' },
  { screen: 'projects', label: 'Projects', keys: 'mod+8' },
  { screen: 'compost', label: 'Compost', keys: 'mod+9' },
  { screen: 'settings', label: 'Settings', keys: 'mod+,' },
] as const;

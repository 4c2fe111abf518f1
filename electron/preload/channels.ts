export const CHANNELS = { dispatch: 'coppice:dispatch', cancel: 'coppice:cancel', event: 'coppice:event' } as const;

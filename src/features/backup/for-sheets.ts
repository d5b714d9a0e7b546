export { BackupRow } from './backup-row.ts';

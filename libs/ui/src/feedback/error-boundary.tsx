import Button from '@mui/material/Button';
import { messages, paths } from '@synchronia/domain';
import { Component, type ReactNode } from 'react';
import { PageHeading } from '../elements/page-heading';
import { useChunkRecovery } from '../offline/chunk-recovery';
import failedPicture from '../pictures/failed.webp';
import { EmptyState } from './empty-state';

interface Props {
  /** When this changes, as on a move to another page, the children are tried again. */
  resetKey?: string;
  children: ReactNode;
}

const text = messages.general;

export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override componentDidUpdate(before: Props) {
    if (this.state.hasFailed && before.resetKey !== this.props.resetKey)
      this.setState({ hasFailed: false });
  }

  override render() {
    return this.state.hasFailed ? <CrashNotice /> : this.props.children;
  }
}

function CrashNotice() {
  const recovery = useChunkRecovery();
  if (recovery === 'underWay') return null;
  const isOffline = recovery === 'awaitingNetwork';
  return (
    <EmptyState
      picture={failedPicture}
      heading={
        <PageHeading>{isOffline ? messages.offline.screenTitle : text.crashTitle}</PageHeading>
      }
      text={isOffline ? messages.offline.screenText : text.crashText}
    >
      <Button variant="contained" onClick={() => location.reload()}>
        {text.reload}
      </Button>
      <Button variant="outlined" href={paths.home}>
        {text.goHome}
      </Button>
    </EmptyState>
  );
}

/** @jsxImportSource @emotion/react */
import { Component, type ReactNode } from 'react';
import { useApp, useCoreMessages } from '../design-root';
import { PageHeading } from '../elements/headings';
import failedPicture from '../pictures/failed.webp';
import { looks } from '../theme/looks';
import { useChunkRecovery } from './chunk-recovery';
import { EmptyState } from './empty-state';

interface Props {
  /** When this changes, as on a move to another page, the children are tried again. */
  resetKey?: string;
  children: ReactNode;
}

/** Explains a screen that crashed or could not be downloaded. */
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
  const text = useCoreMessages().general;
  const { homePath } = useApp();
  const recovery = useChunkRecovery();
  if (recovery === 'underWay') return null;
  const isOffline = recovery === 'awaitingNetwork';
  return (
    <EmptyState
      picture={failedPicture}
      heading={<PageHeading>{isOffline ? text.offlineTitle : text.crashTitle}</PageHeading>}
      text={isOffline ? text.offlineText : text.crashText}
    >
      <button type="button" css={looks.containedButton} onClick={() => location.reload()}>
        {text.reload}
      </button>
      <a css={looks.outlinedButton} href={homePath}>
        {text.goHome}
      </a>
    </EmptyState>
  );
}

import type QrScanner from 'qr-scanner';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

type Fault = 'denied' | 'missing' | 'insecure' | 'failed';
export type CameraState = 'off' | 'starting' | 'on' | Fault;

const FAULTS: Record<string, Fault> = {
  NotAllowedError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
};

/** All that the square viewfinder shows, where the library would read only its middle. */
function wholeSquare({ videoWidth, videoHeight }: HTMLVideoElement) {
  const side = Math.min(videoWidth, videoHeight);
  const [x, y] = [(videoWidth - side) / 2, (videoHeight - side) / 2];
  return { x, y, width: side, height: side, downScaledWidth: 600, downScaledHeight: 600 };
}

/** Reads QR codes from the rear camera. It starts by itself once it has been allowed, and asks only after a tap. */
export function useCamera(onRead: (text: string) => void) {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<CameraState>('off');
  const read = useEffectEvent(onRead);
  const isWanted = state === 'starting' || state === 'on';

  useEffect(() => {
    // Plain http has no permissions, and older browsers none for the camera.
    (async () => navigator.permissions.query({ name: 'camera' }))().then(
      (permission) => permission.state === 'granted' && setState('starting'),
      () => undefined,
    );
  }, []);

  useEffect(() => {
    const view = video.current;
    if (!isWanted || !view) return;
    let isOver = false;
    let stream: MediaStream | undefined;
    let scanner: QrScanner | undefined;

    function close() {
      isOver = true;
      scanner?.destroy();
      stream?.getTracks().forEach((track) => track.stop());
    }

    async function open(element: HTMLVideoElement) {
      // Asked for here, since the library would not say why it has no camera.
      const asking = navigator.mediaDevices
        .getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } })
        .then((given) => {
          stream = given;
          if (isOver) close();
          return given;
        });
      const [{ default: Scanner }, given] = await Promise.all([import('qr-scanner'), asking]);
      if (isOver) return;
      // Another app may take the camera, or it may be unplugged.
      given.getVideoTracks()[0]?.addEventListener('ended', () => isOver || setState('failed'));
      element.srcObject = given;
      scanner = new Scanner(element, ({ data }) => read(data), {
        maxScansPerSecond: 10,
        calculateScanRegion: wholeSquare,
      });
      await scanner.start();
      if (!isOver) setState('on');
    }

    open(view).catch((error: Error) => isOver || setState(FAULTS[error.name] ?? 'failed'));
    return close;
  }, [isWanted]);

  return {
    video,
    state,
    start: () => setState(isSecureContext ? 'starting' : 'insecure'),
    stop: () => setState('off'),
  };
}

// Each of these has one fault, which the check must find. Only the check's own build holds them.
import { useOwnFriendLink } from '@synchronia/domain/client';
import { uiStories } from './stories';

function Throws(): never {
  throw new Error('A sample crash');
}

const OwnFriendLink = () => <p>Sample {useOwnFriendLink().data}</p>;

export default uiStories({
  Faulty: {
    Default: () => <p>Sample</p>,
    Throws: () => <Throws />,
    LogsReactError: () => (
      <ul>
        {['Sample', 'Sample'].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    ),
    HasNoSample: () => <OwnFriendLink />,
    DrawsNothing: () => null,
    IsNotBlank: { isBlank: true },
    Overflows: () => <p style={{ width: 400 }}>Sample</p>,
    LacksPicture: () => <img src="/missing.webp" alt="Sample" />,
    AsksOutside: () => <img src={`http://localhost:${location.port}/favicon.svg`} alt="Sample" />,
    FailsInTheDark: () => <p style={{ color: '#333' }}>Sample</p>,
  },
});

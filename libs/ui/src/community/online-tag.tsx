import { mdiCircle } from '@mdi/js';
import { messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';
import { greenTag, Tag } from '../elements/tag';

export function OnlineTag() {
  return (
    <Tag sx={greenTag}>
      <Icon path={mdiCircle} size={10} />
      {messages.community.online}
    </Tag>
  );
}

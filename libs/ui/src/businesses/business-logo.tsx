import Avatar from '@mui/material/Avatar';

interface Props {
  name: string;
  logo: string;
  sizePx: number;
}

/** The logo, or the name's first letter where there is none or it does not load. */
export function BusinessLogo({ name, logo, sizePx }: Props) {
  return (
    <Avatar
      src={logo || undefined}
      alt=""
      aria-hidden
      sx={{
        width: sizePx,
        height: sizePx,
        fontSize: sizePx * 0.45,
        fontWeight: 700,
        color: 'primary.main',
        bgcolor: 'tint.green',
      }}
    >
      {Array.from(name)[0]?.toUpperCase()}
    </Avatar>
  );
}

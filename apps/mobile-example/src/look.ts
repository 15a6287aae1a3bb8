import { StyleSheet } from 'react-native';

export const colours = {
  green: '#0b5d43',
  greenTint: '#e1f0e7',
  coral: '#c9341e',
  coralTint: '#fde9e3',
  ground: '#fbf7f0',
  paper: '#ffffff',
  text: '#1c1b18',
  mutedText: '#5e5a52',
  divider: '#e8e0d2',
  fieldBorder: '#8c867a',
};

/** What more than one screen wears. */
export const look = StyleSheet.create({
  fill: { flex: 1 },
  page: { padding: 16, gap: 12 },
  row: { flexDirection: 'row', alignItems: 'center', gap: 12 },
  card: {
    overflow: 'hidden',
    borderRadius: 16,
    borderWidth: 1,
    borderColor: colours.divider,
    backgroundColor: colours.paper,
  },
  cardBody: { padding: 14, gap: 8 },
  thumbnail: { width: 56, height: 56, borderRadius: 12, backgroundColor: colours.divider },
  field: {
    minHeight: 48,
    paddingHorizontal: 14,
    borderRadius: 12,
    borderWidth: 1,
    borderColor: colours.fieldBorder,
    backgroundColor: colours.paper,
    color: colours.text,
    fontSize: 16,
  },
  heading: { fontSize: 22, fontWeight: '700', color: colours.text },
  title: { fontSize: 16, fontWeight: '700', color: colours.text },
  text: { fontSize: 15, color: colours.text },
  hint: { fontSize: 13, color: colours.mutedText },
  accent: { fontSize: 15, fontWeight: '700', color: colours.green },
  fault: { fontSize: 13, color: colours.coral },
});

import type * as english from '../en/notices';

export const terms: typeof english.terms = {
  title: 'Sheria na Masharti',
  paragraphs: [
    'Synchronia huonyesha ofa zinazotolewa na biashara. Biashara inawajibika kwa ofa, bei na huduma yake. Unalipa biashara moja kwa moja: Synchronia haipokei pesa.',
    'Usimpe mtu nenosiri lako, toa taarifa za kweli, na uwaheshimu wengine. Akaunti inayotumiwa kudanganya au kunyanyasa inaweza kufungwa.',
    'Tunahifadhi barua pepe yako, wasifu wako, takriban mahali ulipo na unavyovipenda na kuvitazama, ili kukuonyesha ofa na watu walio karibu. Wanunuzi wengine hawaoni kamwe barua pepe yako wala mahali ulipo.',
    'Ukiwa na swali kuhusu masharti haya au data yako, tumia fomu ya mawasiliano kwenye ukurasa wa mwanzo.',
  ],
};

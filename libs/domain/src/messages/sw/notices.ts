import { applicationLimits } from '../../applications/application-limits';
import { consoleLimits } from '../../console/console-limits';
import { conversationLimits } from '../../conversations/conversation-limits';
import { limits } from '../../limits';
import { staffLimits } from '../../staff/staff';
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

export const privacy: typeof english.privacy = {
  title: 'Ilani ya faragha',
  who: {
    title: 'Anayehifadhi data yako',
    unnamed: 'Mwendeshaji wa tovuti hii.',
    registration: (number) =>
      `Amesajiliwa na Ofisi ya Kamishna wa Ulinzi wa Data kwa nambari ${number}.`,
    write: 'Tuandikie kuhusu data yako:',
    contactForm: 'fomu ya mawasiliano kwenye ukurasa wa mwanzo',
  },
  shoppers: {
    title: 'Ikiwa una akaunti',
    lead: 'Tunahifadhi haya ili kukupa huduma uliyojisajili. Pasipotajwa muda, tunayahifadhi hadi ufute akaunti yako.',
    items: {
      account:
        'Barua pepe yako, nenosiri lako likiwa limefichwa, lugha yako, na wasifu wako: jina, picha, kazi na unachoandika kujihusu.',
      position:
        'Mahali ulipokuwa, au eneo ulilochagua, ulipoingia mara ya mwisho, na lini ulikuwa mtandaoni. Wanunuzi wengine huona umbali tu, unaopimwa kutoka eneo la takriban km 1. Unaweza kujificha kwao katika wasifu wako.',
      activity:
        'Ofa unazopenda na kufungua, vikundi na vocha zako, biashara na maeneo unayofuata, utafutaji unaoomba kujulishwa kuuhusu, na watu unaowazuia.',
      reviews:
        'Maoni yako, ambayo wanunuzi wengine huyaona pamoja na jina na picha yako, yakiwa na alama ikiwa ulitumia vocha hapo.',
      notifications: 'Arifa zako, kwa siku 180, na barua zako hadi zitumwe.',
      signIns:
        'Kila unapoingia, kivinjari na anwani ya IP, kwa siku 30. Ili kukutofautisha na anayekisia nenosiri lako, tunazihifadhi zikiwa zimefichwa kwa siku 180.',
      reports: `Ripoti unazotuma. Ripoti inayokuhusu hubaki na nakala ya kilichoripotiwa kwa siku ${limits.reportKeptDays}, hata ukifuta akaunti yako.`,
    },
  },
  meeting: {
    title: 'Ukikutana na watu hapa',
    items: {
      friends:
        'Marafiki zako, maombi unayotuma au kukataa, na kiungo chako binafsi. Unayemkataa haambiwi.',
      plans:
        'Saa ya mpango na wanaoweza kujiunga, dokezo lako, na kikundi chochote ulichoondolewa. Wanakikundi wenzako wanaona jina na picha yako ikiwa tu ulichagua hivyo kwa nafasi yako. Wanunuzi wengine walio karibu wanaweza kusoma dokezo la mpango wa wazi.',
      messages: `Ujumbe wako, kwa siku ${conversationLimits.keptDays}, na ulipofikia kusoma. Unahifadhiwa kwenye seva yetu bila usimbaji wa mwisho hadi mwisho. Tunausoma tu ukiripotiwa, pamoja na michache iliyo karibu nao, na nakala hiyo inabaki kwa siku ${limits.reportKeptDays}.`,
      push: 'Ukiwasha arifa kwenye kifaa, anwani yake kwenye huduma ya arifa ya kivinjari chako (Google, Mozilla, Microsoft au Apple), hadi utakapotoka hapo. Huduma hiyo inajua tunapotuma arifa, lakini haiwezi kuisoma.',
    },
  },
  businesses: {
    title: 'Ikiwa unaendesha biashara au unafanya kazi hapo',
    items: {
      application: `Ombi: jina, mahali, simu na barua pepe ya biashara, hadi siku ${applicationLimits.keptDays} baada ya uamuzi wetu.`,
      staff: `Jina lako, nafasi yako na barua pepe ya mmiliki, hadi uondolewe katika timu. Aina ya kivinjari cha kila kifaa na matumizi yake ya mwisho, hadi kitolewe au kisitumike kwa siku ${staffLimits.sessionDays}.`,
      actions: `Unachobadilisha, pamoja na jina na kifaa chako, kwa siku ${consoleLimits.auditKeptDays}. Mabadiliko 20 ya mwisho ya maelezo ya M-Pesa hubaki na biashara, na vocha hubaki na kifaa kilichoipokea.`,
      page: 'Unachoweka kwenye ukurasa wa biashara kinaonekana na wote. Maelezo ya M-Pesa huonyeshwa kwa wanunuzi wenye vocha. Hatushiki pesa, wala hatuoni malipo.',
    },
  },
  everyone: {
    title: 'Kwa kila mtu',
    items: {
      contact:
        'Ujumbe wa fomu ya mawasiliano, pamoja na jina na barua pepe unayotoa. Hauna kikomo cha muda, na hufutwa pamoja na akaunti iliyothibitishwa yenye barua pepe hiyo.',
      searches: `Maneno ya utafutaji ambao haukupata kitu, pamoja na eneo na bila kukutambulisha, kwa siku ${consoleLimits.emptySearchKeptDays}.`,
      log: 'Kumbukumbu za seva yetu huwa na anwani yako ya IP unapoingia au kutoka, au ombi linapokataliwa.',
      cookies:
        'Vidakuzi hukuweka ndani, na kukumbuka kivinjari chako, lugha yako na eneo unalotazama, kwa takriban km 1. Kivinjari chako pia huhifadhi vocha na rasimu zako, kwa wakati huna mtandao. Hakuna matangazo wala vifuatiliaji.',
    },
  },
  others: {
    title: 'Nani mwingine anayeiona',
    businesses:
      'Biashara huona msimbo wa vocha, na idadi. Hatuiambii kamwe nani ana vocha, nani anaifuata wala nani alifungua ofa zake. Kama mnunuzi yeyote, watu wake wanaweza kusoma maoni kwenye ukurasa wake.',
    hosts:
      'Wanaotupa huduma za seva na barua pepe hushughulikia data kwa niaba yetu. Hatuuzi data yoyote.',
    tiles: (host) =>
      `Ukifungua ramani, kivinjari chako huichukua kutoka ${host}, ambao hujua anwani yako ya IP na eneo unalotazama.`,
    firebase:
      'Kuingia hufanywa na Firebase ya Google, inayohifadhi barua pepe na nenosiri lako, pengine nje ya Kenya.',
  },
  rights: {
    title: 'Haki zako',
    paragraphs: [
      'Katika wasifu wako unaweza kurekebisha taarifa zako, kupakua yote tuliyo nayo kukuhusu, na kufuta akaunti yako. Ufutaji hufanyika mara moja. Nakala rudufu hubaki na data hadi nakala hiyo ifutwe.',
      'Chini ya Sheria ya Ulinzi wa Data ya Kenya, 2019, unaweza pia kupinga jinsi tunavyotumia data yako, na kulalamika kwa Ofisi ya Kamishna wa Ulinzi wa Data.',
    ],
  },
};

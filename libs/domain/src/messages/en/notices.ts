export const terms = {
  title: 'Terms and Conditions',
  paragraphs: [
    'Synchronia shows offers made by businesses. The business is responsible for its offer, its price and its service. You pay the business directly: Synchronia takes no money.',
    'Keep your password to yourself, give true details, and treat other people with respect. An account that is used to deceive or harass can be closed.',
    'We store your email, your profile, your approximate position and what you like and view, in order to show you deals and people nearby. Other shoppers never see your email or your position.',
    'For a question about these terms or your data, use the contact form on the front page.',
  ],
};

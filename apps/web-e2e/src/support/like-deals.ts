/** Likes every deal around `spot` as `shopper`, cheapest first, so that the dearest is the newest. */
export function likeAllDeals(shopper: Shopper, { latitude, longitude }: Spot, page = 1) {
  const auth = { bearer: shopper.token };
  const url = `/api/v1/deals/6000/${latitude}/${longitude}?sort=lowest&page=${page}`;
  cy.request<{ deals: { _id: string }[]; totalPages: number }>({ url, auth }).then(({ body }) => {
    for (const { _id: dealId } of body.deals) {
      const like = { dealId, userId: shopper._id, isLike: true };
      cy.request({ method: 'POST', url: '/api/v1/deals/like-reccomended-deal', auth, body: like });
    }
    if (page < body.totalPages) likeAllDeals(shopper, { latitude, longitude }, page + 1);
  });
}

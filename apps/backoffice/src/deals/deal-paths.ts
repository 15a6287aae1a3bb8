const list = '/biz/deals';

export const dealPaths = {
  list,
  new: `${list}/new`,
  edit: (id: string) => `${list}/${id}/edit`,
  again: (id: string) => `${list}/${id}/again`,
};

// What friends, and the members of a group, write to each other.
export {};

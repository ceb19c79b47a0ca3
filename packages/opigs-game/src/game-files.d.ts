declare module "*.adv" {
  const text: string;
  export default text;
}

declare module "*.story" {
  const text: string;
  export default text;
}

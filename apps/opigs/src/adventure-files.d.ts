declare module "*.adv" {
  const text: string;
  export default text;
}

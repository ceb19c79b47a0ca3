declare module "*.story" {
  const text: string;
  export default text;
}

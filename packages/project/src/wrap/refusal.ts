/** An entry cannot be changed as asked. The message is a sentence for the user. */
export class Refusal extends Error {}

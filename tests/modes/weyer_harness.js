// Runs the first script of Weyer's page, unmodified, on cases read from stdin.
// Usage: node weyer_harness.js PAGE. Each case is [allow zero, secrets, guesses].
const fs = require("fs");

const page = fs.readFileSync(process.argv[2], "utf8");
const script = /<script>([\s\S]*?)<\/script>/i.exec(page)[1];
const judge = new Function(`${script}
  return (zero, secret, guess) => {
    [AllowZero, NumDigits, Answer] = [zero, secret.length, secret];
    const field = { value: null };
    evalGuess({ value: guess }, field);
    return field.value;
  };`)();

const cases = JSON.parse(fs.readFileSync(0, "utf8"));
const results = cases.map(([zero, secrets, guesses]) =>
  secrets.map((secret) => guesses.map((guess) => judge(zero, secret, guess))),
);
process.stdout.write(JSON.stringify(results));

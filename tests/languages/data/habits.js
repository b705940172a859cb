// Odd ways of reading, writing and exiting. The first argument picks one.

const fs = require('node:fs');
const lines = () => require('readline').createInterface({ input: process.stdin, output: process.stdout });
let runs = 0;

const habits = [
    () => console.log(++runs, process.argv.slice(2), require.main === module, [1n, { a: 'b' }], '%d'),
    () => process.stdout.write(fs.readFileSync('/dev/stdin')),
    () => fs.writeSync(1, fs.readFileSync(0, 'utf8')),
    () => lines().on('line', console.log).on('close', () => process.exit()),
    () => lines().on('line', (line) => [console.log(line), process.exit(3)]).on('close', () => console.log('lost')),
    async () => { for await (const line of lines()) console.log(line); process.exit(0); },
    () => process.stdin.on('data', (data) => console.error(data.length)).on('end', () => { process.exitCode = 4; }),
    () => { try { process.exit(0); } catch (caught) { console.log('lost'); } finally { process.exit(1); } },
    () => { console.log(typeof undeclared); undeclared = 1; },
    () => { Promise.resolve().then(() => console.log(2)); process.nextTick(() => console.log(1)); },
    () => { console.log('kept'); console.log = () => {}; },
    () => { const reader = lines(); reader.on('line', (line) => [console.log(line), reader.close()]); },
];
habits[process.argv[2]]();

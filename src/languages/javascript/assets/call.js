// The end of a source whose function is called. It reads the arguments and prints the result. See calls/caller.hpp.
((fs, target, inPlace, isReference) => {
    const written = (value) => {
        if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, written).join(', ')}]`;
        if (isReference && Number.isInteger(value) && !Number.isSafeInteger(value)) {
            fs.writeSync(2, 'JavaScript rounds a result past 2^53; return a BigInt\n');
            process.exit(1);
        }
        if (Number.isInteger(value) && Math.abs(value) < 1e21) return String(BigInt(value)); // With every digit.
        return typeof value === 'bigint' ? String(value) : JSON.stringify(value) || 'null';
    };
    const values = JSON.parse(fs.readFileSync(0, 'utf8'));
    const result = target(...values);
    fs.writeSync(1, `\n\x1epuri returns ${written(inPlace ? values[0] : result)}\n`);
})

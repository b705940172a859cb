// The end of a source whose function is called. It makes the calls and prints their results. See functions/caller.hpp.
(function puriCall(fs, { start, isMethod, isClass, methods, changed, isReference, List, Tree }) {
    const CYCLE = Symbol('cycle');
    let treeNodes = [];

    /** @param {*} value An argument, whose lists and trees are still tagged. */
    const built = (value) => {
        if (Array.isArray(value)) return value.some((item) => typeof item === 'object') ? value.map(built) : value;
        if (value === null || typeof value !== 'object') return value;
        if ('node' in value) return treeNodes.find((node) => node.val === value.node) ?? null;
        const [Node, links] = value.list ? [List, ['next']] : [Tree, ['left', 'right']];
        const made = (value.list ?? value.tree).map((val) => (val === null ? null : new Node(val)));
        const nodes = made.filter((node) => node !== null);
        let child = 1;
        for (const node of nodes) for (const link of links) node[link] = made[child++] ?? null;
        if (value.tree) treeNodes = nodes;
        return made[0] ?? null;
    };

    /** @param {object} root Two nodes may share a child. Only a link to an ancestor is a cycle. */
    const levelOrder = (root) => {
        const links = 'left' in root ? ['left', 'right'] : ['next'];
        const queue = [{ node: root }], seen = new Set(), values = [];
        for (const entry of queue) {
            const { node } = entry;
            for (let above = entry.parent; above && seen.has(node); above = above.parent) {
                if (above.node === node) return [...values, CYCLE];
            }
            values.push(node?.val ?? node ?? null);
            if (!node) continue;
            seen.add(node);
            for (const link of links) queue.push({ node: node[link], parent: entry });
        }
        while (values.at(-1) === null) values.pop();
        return values.map((value) => (typeof value === 'object' ? null : value));
    };

    /** @param {*} value @returns {string} */
    const written = (value) => {
        if (value === CYCLE) return '<cycle>';
        if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, written).join(', ')}]`;
        if (value?.val !== undefined && ('left' in value || 'next' in value)) return written(levelOrder(value));
        if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
            if (isReference) throw new RangeError('JavaScript rounds a result past 2^53; return a BigInt');
            if (Math.abs(value) < 1e21) return String(BigInt(value)); // With every digit.
        }
        return typeof value === 'bigint' ? String(value) : JSON.stringify(value) || 'null';
    };

    /** @param {Array} values @returns {string} */
    const puriAnswer = (values) => {
        if (!isClass) {
            const result = written(isMethod ? new start()[methods[0]](...values) : start(...values));
            return changed === null ? result : `${result}\t${written(values[changed])}`;
        }
        const instance = new start(...values[0].slice(1));
        let results = '[null';
        for (const [index, ...given] of values.slice(1)) results += `, ${written(instance[methods[index]](...given))}`;
        return `${results}]`;
    };

    for (const line of fs.readFileSync(0, 'utf8').trimEnd().split('\n')) {
        let answer;
        try {
            answer = puriAnswer(built(JSON.parse(line)));
        } catch (error) {
            const ownFrames = String(error?.stack ?? error).replace(/\n +at puriAnswer[^]*/, '');
            fs.writeSync(2, `${ownFrames}\n`);
            process.exitCode = 1;
            return;
        }
        fs.writeSync(1, `\n\x1epuri returns ${answer}\n`);
    }
})

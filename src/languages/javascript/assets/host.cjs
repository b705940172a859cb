// A warm Node.js: calls a script's code anew for each request, with a process and a console of its own.
// See protocol.hpp. When a script needs more than is offered here, the host exits without a reply, and puri starts
// it plainly.
'use strict';

const fs = require('fs');
const os = require('os');
const path = require('path');
const { Writable } = require('stream');
const vm = require('vm');

const REQUESTS = 3, REPLIES = 4;
const SHARED_MODULES = ['assert', 'os', 'path', 'readline', 'util'];
/** Ways to change what all runs share, or to go on after an exit. */
const REFUSED = new RegExp([
    /\b(global|globalThis|eval|Function|Reflect|import|__proto__|[gs]etPrototypeOf|setTimeout|setInterval)\b/,
    /\b(Array|BigInt|Boolean|Buffer|Date|Map|Number|Object|Promise|RegExp|Set|String|\w+\dArray)\s*\.\s*prototype\b/,
    /\b(Array|BigInt|Error|JSON|Math|Number|Object|String)\s*\.\s*\w+\s*=[^=]/,
].map((pattern) => pattern.source).join('|'));

const host = process;
const { Console } = console;
const file = host.argv[2];
const giveUp = () => host.exit(1);

/** `members`, as an object of which any other use ends the host. */
const only = (members) => new Proxy(members, {
    get: (target, name) => (name in target ? target[name] : giveUp()),
    set: (target, name, value) => (name === 'exitCode' ? Reflect.set(target, name, value) : giveUp()),
});

class Run {
    exits = 0;
    status = 0;

    constructor(words) {
        let input;
        this.process = only({
            argv: [host.argv[0], file, ...words],
            env: { ...ENVIRONMENT },
            platform: host.platform,
            hrtime: host.hrtime,
            nextTick: host.nextTick,
            exitCode: undefined,
            exit: (status) => this.exit(status),
            stdout: this.stream(1),
            stderr: this.stream(2),
            get stdin() {
                if (fs.fstatSync(0).isFIFO()) giveUp(); // A read that waits for more could not be called off.
                input = input || fs.createReadStream(null, { fd: 0, autoClose: false });
                return input;
            },
        });
        const { existsSync, readFileSync, readSync } = fs;
        this.fs = only({ existsSync, readFileSync, readSync, writeSync: (...given) => this.write(...given) });
    }

    /** Whatever still runs after an exit is not heard. */
    write(...given) {
        if (this.exits > 0) throw this;
        return fs.writeSync(...given);
    }

    stream(descriptor) {
        const write = (chunk, encoding, done) => {
            this.write(descriptor, chunk);
            done();
        };
        return Object.assign(new Writable({ write }), { fd: descriptor });
    }

    exit(status) {
        if (this.exits === 0) this.status = status === undefined ? this.process.exitCode : status;
        if (++this.exits > 100) giveUp();
        throw this;
    }

    require(name) {
        const bare = name.replace(/^node:/, '');
        if (bare === 'fs' || bare === 'process') return this[bare];
        return SHARED_MODULES.includes(bare) ? require(bare) : giveUp();
    }

    start() {
        const module = { exports: {} };
        const load = Object.assign((name) => this.require(name), { main: module });
        globalThis.process = this.process;
        globalThis.console = new Console(this.process.stdout, this.process.stderr);
        main.call(module.exports, module.exports, load, module, file, path.dirname(file));
    }

    /** Gives the exit status, and takes back the variables that were assigned without being declared. */
    finish() {
        for (const name of Object.keys(globalThis)) if (!GLOBALS.has(name)) delete globalThis[name];
        const status = (this.exits > 0 ? this.status : this.process.exitCode) || 0;
        return Number.isInteger(status) ? status & 0xff : giveUp();
    }
}

const text = fs.readFileSync(file, 'utf8').replace(/^\ufeff/, '').replace(/^#!/, '//');
if (file.endsWith('.mjs') || REFUSED.test(text)) giveUp();
const main = vm.compileFunction(text, ['exports', 'require', 'module', '__filename', '__dirname'], { filename: file });
const ENVIRONMENT = { ...host.env };
const GLOBALS = new Set(Object.keys(globalThis));
const request = Buffer.alloc(1 << 16);
const reply = Buffer.alloc(32);
let run = null;

host.on('uncaughtException', () => run.exits > 0 || giveUp());

// Between runs the host blocks, so the event loop falls idle exactly when the script alone would have ended.
host.on('beforeExit', () => {
    reply[`writeBigInt64${os.endianness()}`](BigInt(run ? run.finish() << 8 : 0), 8);
    fs.writeSync(REPLIES, reply);
    const size = fs.readSync(REQUESTS, request);
    if (size === 0) giveUp();
    run = new Run(request.toString('utf8', 0, size).split('\0').slice(0, -1));
    setImmediate(() => run.start());
});

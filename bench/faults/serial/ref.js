const serial = require("fs").readFileSync(0, "utf8").trim();
let crc = ~0;
for (const digit of serial.slice(0, 6)) {
    crc ^= digit.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
}
console.log((~crc >>> 0) % 1e6 === Number(serial.slice(6)) ? "genuine" : "forged");

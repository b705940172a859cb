declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

// The analyser's own types leave out its programming interface.
declare module '@custom-elements-manifest/analyzer/index.js' {
  export function create(options: { modules: unknown[]; plugins: unknown[] }): unknown;
  export const ts: {
    createSourceFile(path: string, text: string, target: number, setParentNodes: boolean): unknown;
    ScriptTarget: { Latest: number };
  };
}

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): unknown[];
}

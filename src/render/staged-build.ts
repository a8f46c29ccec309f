import { defaultBuildStages, shaderStages } from 'three/tsl';
import type { Node, Renderer } from 'three/webgpu';
import { nextTask } from '../model/task.ts';

/**
 * three turns a material's nodes into shader code in one go, which for a planet with every layer blocks the page. This
 * takes the builder that three has set up, runs the steps of its `build()` a task at a time, and hands it back.
 * The members are private: three's minor version is pinned, and every picture in the tests is drawn by way of this.
 */

interface Builder {
  readonly flowNodes: Record<string, Node[]>;
  readonly context: { position?: Node };
  prebuild(): void;
  setBuildStage(stage: string | null): void;
  setShaderStage(stage: string | null): void;
  flowNodeFromShaderStage(stage: string, node: Node): void;
  flowNode(node: Node): void;
  buildCode(): void;
  buildUpdateNodes(): void;
  build(): void;
}

interface Nodes {
  _createNodeBuilder(...subject: unknown[]): Builder;
}

async function buildInStages(builder: Builder): Promise<void> {
  builder.prebuild();
  for (const buildStage of defaultBuildStages) {
    await nextTask();
    builder.setBuildStage(buildStage);
    if (builder.context.position) builder.flowNodeFromShaderStage('vertex', builder.context.position);
    for (const shaderStage of shaderStages) {
      builder.setShaderStage(shaderStage);
      for (const node of builder.flowNodes[shaderStage] ?? []) {
        if (buildStage === 'generate') builder.flowNode(node);
        else node.build(builder as never);
      }
    }
  }
  await nextTask();
  builder.setBuildStage(null);
  builder.setShaderStage(null);
  builder.buildCode();
  builder.buildUpdateNodes();
  builder.build = () => {};
}

/** `compile` has to reach three's builder before its first `await`. It is called twice. */
export async function compileInStages(renderer: Renderer, compile: () => Promise<void>): Promise<void> {
  const { _nodes: nodes } = renderer as unknown as { _nodes: Nodes };
  const create = nodes._createNodeBuilder;
  const compileWith = (_createNodeBuilder: Nodes['_createNodeBuilder']) => {
    Object.assign(nodes, { _createNodeBuilder });
    const compiled = compile();
    nodes._createNodeBuilder = create;
    return compiled;
  };
  let builder: Builder | undefined;
  await nextTask();
  try {
    return await compileWith((...subject) => {
      throw (builder = create.apply(nodes, subject));
    });
  } catch (cause) {
    if (!builder) throw cause;
  }
  await buildInStages(builder);
  return compileWith(() => builder as Builder);
}

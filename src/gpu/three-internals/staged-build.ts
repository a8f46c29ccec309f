import { defaultBuildStages, shaderStages } from 'three/tsl';
import { ReferenceNode, type Node, type Renderer } from 'three/webgpu';
import { nextTask } from '../../core/tasks.ts';
import { privateMember } from './member.ts';

// three turns a material's nodes into shader code in a single task, which blocks the page for a complex planet. This
// module takes the builder that three has set up, runs each step of its `build()` in its own task, and hands it back.

interface Builder {
  readonly nodes: ReadonlySet<Node>;
  readonly flowNodes: Record<string, Node[]>;
  readonly context: { position?: Node };
  prebuild(): void;
  setBuildStage(stage: string | null): void;
  setShaderStage(stage: string | null): void;
  flowNodeFromShaderStage(stage: string, node: Node): void;
  flowNode(node: Node): void;
  buildCode(): void;
  buildUpdateNodes(): void;
}

const BUILDER_MEMBERS = `nodes flowNodes context prebuild setBuildStage setShaderStage flowNodeFromShaderStage flowNode
  buildCode buildUpdateNodes`.split(/\s+/);

interface Nodes {
  _createNodeBuilder(...subject: unknown[]): Builder;
}

/** Runs a step with the renderer set up as it is for the draw. */
type Within = <T>(step: () => T) => T;

/**
 * A frame drawn between two steps leaves another planet's maps in the shared nodes. This puts the placeholders back.
 */
function resetReferences(builder: Builder): void {
  for (const node of builder.nodes) {
    if (!(node instanceof ReferenceNode)) continue;
    node.updateReference(builder as never);
    node.update(builder as never);
  }
}

function runStage(builder: Builder, buildStage: string): void {
  resetReferences(builder);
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

function finish(builder: Builder): void {
  resetReferences(builder);
  builder.setBuildStage(null);
  builder.setShaderStage(null);
  builder.buildCode();
  builder.buildUpdateNodes();
}

interface Staging {
  within?: Within;
  /** What to wait for between the steps. */
  pause?: () => Promise<unknown>;
}

/**
 * Resolves once the code is with the driver; `compiled` does when the driver has finished too.
 * `compile` has to reach three's builder before its first `await`. It is called twice.
 */
export async function buildInStages(
  renderer: Renderer,
  compile: () => Promise<void>,
  { within = (step) => step(), pause = nextTask }: Staging,
): Promise<{ compiled: Promise<void> }> {
  const nodes = privateMember<Nodes>(renderer, '_nodes');
  const create = privateMember<Nodes['_createNodeBuilder']>(nodes, '_createNodeBuilder');
  const compileWith = (standIn: Nodes['_createNodeBuilder']) => {
    nodes._createNodeBuilder = standIn;
    const compiled = within(compile);
    nodes._createNodeBuilder = create;
    return compiled;
  };
  let taken: Builder | undefined;
  await pause();
  try {
    await compileWith((...subject) => {
      throw (taken = create.apply(nodes, subject));
    });
    // three had this shader already.
    return { compiled: Promise.resolve() };
  } catch (cause) {
    if (!taken) throw cause;
  }
  const builder = taken;
  for (const name of BUILDER_MEMBERS) privateMember(builder, name);
  within(() => builder.prebuild());
  for (const buildStage of defaultBuildStages) {
    await pause();
    within(() => runStage(builder, buildStage));
  }
  await pause();
  const compiled = compileWith(() => Object.assign(builder, { build: () => finish(builder) }));
  // It may fail before the caller has come to await it.
  compiled.catch(() => {});
  return { compiled };
}

import { basename } from "node:path";
import { writing } from "./file-error.ts";
import { Lock } from "./lock.ts";
import { type Intent, type Permission, permit } from "./permission.ts";
import { type Content, moveAside, replaceFile } from "./replace.ts";

/** A plain file that this run alone may write, until it is released. */
export class Claim {
  readonly permission: Permission;
  readonly lock: Lock;
  private readonly intent: Intent;
  private holdsOther: boolean;

  private constructor(permission: Permission, lock: Lock, intent: Intent) {
    this.permission = permission;
    this.lock = lock;
    this.intent = intent;
    this.holdsOther = permission.holdsOther;
  }

  /** `partner` is the lock of a file that this one goes with. */
  static take({ name, path }: Permission, intent: Intent, partner?: Lock): Promise<Claim> {
    return writing(name, async () => {
      const lock = await Lock.take(path, name, intent.onNote, partner);
      try {
        // Another run may have written it until now.
        return new Claim(await permit(name, intent), lock, intent);
      } catch (error) {
        await lock.release();
        throw error;
      }
    });
  }

  /** Moves what must be kept out of the way, and says where it went. */
  async vacate(): Promise<void> {
    if (!this.holdsOther) return;
    const { name, path } = this.permission;
    const beside = await writing(name, () => moveAside(path));
    this.holdsOther = false;
    this.intent.onNote?.(
      `${name} was there already. What it held is kept beside it, as ${basename(beside)}.`,
    );
  }

  /** The file is untouched until all of the content is on the disk. */
  replace(content: Content): Promise<void> {
    const { name, path } = this.permission;
    return writing(name, () =>
      replaceFile(path, this.lock.draft, content, async () => {
        await this.lock.confirm();
        await this.vacate();
      }),
    );
  }

  release(): Promise<void> {
    return this.lock.release();
  }
}

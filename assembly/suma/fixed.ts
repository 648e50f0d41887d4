/**
 * An array in static memory, whose elements are stored as one type and used as another.
 * An access is one load at a constant offset, where a StaticArray would first load its own address.
 */
@final
@unmanaged
export class Fixed<Stored, Used = i32> {
  @inline @operator("[]") get(index: i32): Used {
    return <Used>load<Stored>(changetype<usize>(this) + ((<usize>index) << alignof<Stored>()));
  }

  @inline @operator("[]=") set(index: i32, value: Used): void {
    store<Stored>(changetype<usize>(this) + ((<usize>index) << alignof<Stored>()), value);
  }

  @inline clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>length) << alignof<Stored>());
  }
}

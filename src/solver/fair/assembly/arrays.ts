// Arrays at fixed addresses, with no header and no bounds check: an index is one load.

@unmanaged
export class Fixed<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + (index << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), value);
  }
}

/** Small numbers, which are read and written as `i32`. */
@unmanaged
export class Bytes {
  @inline
  @operator('[]')
  get(index: i32): i32 {
    return load<i8>(changetype<usize>(this) + index);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i8>(changetype<usize>(this) + index, value);
  }
}

@unmanaged
export class Shorts {
  @inline
  @operator('[]')
  get(index: i32): i32 {
    return load<i16>(changetype<usize>(this) + (index << 1));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i16>(changetype<usize>(this) + (index << 1), value);
  }
}

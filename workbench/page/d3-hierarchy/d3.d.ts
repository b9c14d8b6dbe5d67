// The types of the little that the page uses. The other two files here are version 3.1.3, unchanged.
declare namespace d3 {
  interface Node<T> {
    data: T;
    depth: number;
    x: number;
    descendants(): Node<T>[];
  }
  interface Tree<T> {
    (root: Node<T>): Node<T>;
    nodeSize(size: [number, number]): Tree<T>;
    separation(between: (one: Node<T>, other: Node<T>) => number): Tree<T>;
  }
  function hierarchy<T>(root: T): Node<T>;
  function tree<T>(): Tree<T>;
}

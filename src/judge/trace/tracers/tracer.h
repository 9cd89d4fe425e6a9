/* Compiled into somebody's rewritten C or C++ program, and not into Gridwalk. It writes the log
 * that trace.c describes.
 *
 * It includes no header and every name begins with gridwalk_, so that none clashes with the
 * program's. It keeps to what gcc takes as C99 and C++98. */

#define GRIDWALK_QUOTE(text) #text
#define GRIDWALK_SYMBOL(prefix, name) __asm__(GRIDWALK_QUOTE(prefix) #name)
#define GRIDWALK_LIBC(name) GRIDWALK_SYMBOL(__USER_LABEL_PREFIX__, name)
#define GRIDWALK_LOG(...) gridwalk_fprintf(gridwalk_file, __VA_ARGS__)

void *gridwalk_fopen(const char *, const char *) GRIDWALK_LIBC(fopen);
int gridwalk_fprintf(void *, const char *, ...) GRIDWALK_LIBC(fprintf);
int gridwalk_fflush(void *) GRIDWALK_LIBC(fflush);
char *gridwalk_getenv(const char *) GRIDWALK_LIBC(getenv);
int gridwalk_atoi(const char *) GRIDWALK_LIBC(atoi);
void gridwalk_exit(int) GRIDWALK_LIBC(_Exit);
void *gridwalk_signal(int, void (*)(int)) GRIDWALK_LIBC(signal);
int gridwalk_raise(int) GRIDWALK_LIBC(raise);

typedef __SIZE_TYPE__ gridwalk_size; /* named before the program can redefine int */

typedef struct {
  const char *name;
  int given; /* a bit for each index so far */
  int count; /* of those, from the first with no gap */
  long long indices[4];
} gridwalk_access;

static gridwalk_access gridwalk_sites[4096], *gridwalk_latest;
static int gridwalk_waits[4096]; /* for each table: the mentions until it is logged again */
static void *gridwalk_file;
static int gridwalk_side, gridwalk_most_steps, gridwalk_steps, gridwalk_line, gridwalk_truth;
static long gridwalk_values, gridwalk_values_before;

static void
gridwalk_log_access(const gridwalk_access *access)
{
  int i;

  GRIDWALK_LOG(" %s", access->name);
  for (i = 0; i < access->count; i++)
    GRIDWALK_LOG(" %lld", access->indices[i]);
  GRIDWALK_LOG("\n");
}

static void
gridwalk_on_signal(int number)
{
  GRIDWALK_LOG("\nF %d\n", gridwalk_line);
  if (gridwalk_latest) {
    GRIDWALK_LOG("X %d", number == 4 || number == 5); /* the compiler's test of a bound traps */
    gridwalk_log_access(gridwalk_latest);
  }
  gridwalk_fflush(gridwalk_file);
  gridwalk_signal(number, 0);
  gridwalk_raise(number);
}

__attribute__((constructor(101))) static void
gridwalk_open(void)
{
  static const int faults[] = {4, 5, 6, 8, 11, 22}; /* as POSIX systems and Windows number them */
  unsigned i;

  gridwalk_file = gridwalk_fopen(gridwalk_getenv("GRIDWALK_LOG"), "wb");
  gridwalk_side = gridwalk_atoi(gridwalk_getenv("GRIDWALK_SIDE"));
  gridwalk_most_steps = gridwalk_atoi(gridwalk_getenv("GRIDWALK_STEPS"));
  for (i = 0; i < sizeof faults / sizeof *faults; i++)
    gridwalk_signal(faults[i], gridwalk_on_signal);
}

static void
gridwalk_begin(int line)
{
  gridwalk_line = line;
  gridwalk_latest = 0;
}

static void
gridwalk_step(int line, int kind)
{
  gridwalk_begin(line);
  if (gridwalk_steps++ == gridwalk_most_steps) {
    GRIDWALK_LOG("C\n");
    gridwalk_fflush(gridwalk_file);
    gridwalk_exit(0);
  }
  GRIDWALK_LOG("S %d %d\n", line, gridwalk_truth = kind);
}

#define gridwalk_test(line, ...) gridwalk_step(line, (__VA_ARGS__) ? 1 : 0)

/* The first steps are flushed one by one, since a program that hangs is killed unwarned. */
static int
gridwalk_end(void)
{
  if (gridwalk_steps < 4096)
    gridwalk_fflush(gridwalk_file);
  return gridwalk_truth;
}

/* @last is the number of subscripts if the element is to be written, and otherwise 0. Before
 * C++17 they may be worked out in any order, and gcc 5 begins with a vector's last. */
static long long
gridwalk_index(int site, int line, const char *name, int place, int last, long long index)
{
  gridwalk_access *access = gridwalk_latest = &gridwalk_sites[site % 4096];

  gridwalk_line = line;
  access->name = name;
  access->given = (access->given >> place & 1 ? 0 : access->given) | 1 << place;
  access->indices[place] = index;
  for (access->count = 0; access->given >> access->count & 1;)
    access->count++;
  if (last > 0 && access->count == last) {
    GRIDWALK_LOG("A %d", site);
    gridwalk_log_access(access);
  }
  return index;
}

static int
gridwalk_begin_table(int table, const char *name, int is_set)
{
  if (gridwalk_waits[table % 4096]-- > 0 && !(is_set && gridwalk_values < 3000000))
    return 0;
  gridwalk_values_before = gridwalk_values;
  return GRIDWALK_LOG("T %s %d", name, is_set);
}

static void
gridwalk_end_table(int table)
{
  long values = gridwalk_values - gridwalk_values_before;

  gridwalk_waits[table % 4096] = values > 200 ? values / 8 : 0;
  GRIDWALK_LOG("\n");
}

/* For a pointer, which does not tell how much may be read. */
static void
gridwalk_forget(const char *name)
{
  GRIDWALK_LOG("T %s 1 ?\n", name);
}

/* @sizes are of the array, of its rows and so on, down to that of an element. */
static void
gridwalk_put_array(const char *first, int rank, const gridwalk_size *sizes, int most,
                   void (*put)(const void *, int), int kind)
{
  gridwalk_size i;

  if (rank == 0) {
    put(first, kind);
    return;
  }
  GRIDWALK_LOG(" [");
  for (i = 0; sizes[1] > 0 && i < sizes[0] / sizes[1] && (int)i < most; i++)
    gridwalk_put_array(first + i * sizes[1], rank - 1, sizes + 1, gridwalk_side, put, kind);
  GRIDWALK_LOG(" ]");
}

static void
gridwalk_log_array(int table, const char *name, int is_set, const void *first, int rank,
                   const gridwalk_size *sizes, void (*put)(const void *, int), int kind)
{
  if (!gridwalk_begin_table(table, name, is_set))
    return;
  gridwalk_put_array((const char *)first, rank, sizes,
                     gridwalk_side * (rank == 1 ? gridwalk_side : 1), put, kind);
  gridwalk_end_table(table);
}

/* An array's length may be known only as the program runs, and then no template can take it. */
#define gridwalk_array(table, name, is_set, first, rank, ...)                                      \
  ({                                                                                               \
    gridwalk_size gridwalk_sizes[] = {__VA_ARGS__};                                                \
    gridwalk_log_array(table, name, is_set, (const void *)&first, rank, gridwalk_sizes,            \
                       GRIDWALK_PUTTER(first));                                                    \
  })

#ifndef __cplusplus

#define GRIDWALK_TYPES(each)                                                                       \
  each(1, char, " '%d") each(2, signed char, " %d") each(3, unsigned char, " %d")                  \
      each(4, _Bool, " %d") each(5, short, " %d") each(6, unsigned short, " %d")                   \
          each(7, int, " %d") each(8, unsigned, " %u") each(9, long, " %ld")                       \
              each(10, unsigned long, " %lu") each(11, long long, " %lld") each(12, float, " %g")  \
                  each(13, double, " %g")
#define GRIDWALK_CASE(kind, type, format)                                                          \
  case kind:                                                                                       \
    GRIDWALK_LOG(format, *(const type *)value);                                                    \
    return;

static void
gridwalk_put(const void *value, int kind)
{
  gridwalk_values++;
  switch (kind) {
    GRIDWALK_TYPES(GRIDWALK_CASE)
  }
  GRIDWALK_LOG(" ?");
}

/* This names the types before the program can redefine int. */
#define GRIDWALK_TYPEDEF(kind, type, format) typedef type gridwalk_type_##kind;
#define GRIDWALK_CHOICE(kind, type, format) gridwalk_type_##kind : kind,
GRIDWALK_TYPES(GRIDWALK_TYPEDEF)
#define GRIDWALK_KIND(value) _Generic((value), GRIDWALK_TYPES(GRIDWALK_CHOICE) default : 0)
#define GRIDWALK_PUTTER(first) gridwalk_put, GRIDWALK_KIND(first)
#define GRIDWALK_TELL(value, ...)                                                                  \
  ({                                                                                               \
    __auto_type gridwalk_copy = (0, value);                                                        \
    GRIDWALK_LOG(__VA_ARGS__);                                                                     \
    gridwalk_put(&gridwalk_copy, GRIDWALK_KIND(gridwalk_copy));                                    \
    GRIDWALK_LOG("\n");                                                                            \
    gridwalk_copy;                                                                                 \
  })
#define gridwalk_see(name, is_set, value) GRIDWALK_TELL(value, "V %s %d", name, is_set)
#define gridwalk_write(site, line, increase, ...)                                                  \
  GRIDWALK_TELL((__VA_ARGS__), "W %d %d %d", site, line, increase)

#else

enum gridwalk_shape {
  gridwalk_other,
  gridwalk_number,
  gridwalk_struct, /* of the program's own, which was given a function that logs its members */
  gridwalk_adaptor,
  gridwalk_sequence,
  gridwalk_keyed
};

template <int shape> struct gridwalk_as {
};

#define GRIDWALK_HAS(member)                                                                       \
  template <class U> static char(&has_##member(typename U::member *))[2];                          \
  template <class U> static char has_##member(...);

template <class T> struct gridwalk_traits {
  GRIDWALK_HAS(gridwalk_own)
  GRIDWALK_HAS(container_type)
  GRIDWALK_HAS(const_iterator)
  GRIDWALK_HAS(key_type)
  static char (&is_number(long long))[2];
  static char is_number(...);
  static const T &make();
  static const int shape = sizeof has_gridwalk_own<T>(0) > 1     ? gridwalk_struct
                           : sizeof has_container_type<T>(0) > 1 ? gridwalk_adaptor
                           : sizeof has_key_type<T>(0) > 1       ? gridwalk_keyed
                           : sizeof has_const_iterator<T>(0) > 1 ? gridwalk_sequence
                           : sizeof is_number(make()) > 1        ? gridwalk_number
                                                                 : gridwalk_other;
};

/* Of a container, the first @most items; or with 0, as many as a table needs. */
template <class T> void gridwalk_put(const T &value, int most = gridwalk_side);

static void
gridwalk_put(char value, int = 0)
{
  gridwalk_values++;
  GRIDWALK_LOG(" '%d", value);
}

static void
gridwalk_put(double value, int = 0)
{
  gridwalk_values++;
  GRIDWALK_LOG(" %g", value);
}

static void
gridwalk_put(float value, int = 0)
{
  gridwalk_put((double)value);
}

namespace gridwalk_tuples
{
inline void
put(...)
{
  GRIDWALK_LOG(" ?");
}

/* For an old compiler, which cannot take a tuple apart. */
template <class T>
void
put(const T *pair, typename T::first_type * = 0)
{
  GRIDWALK_LOG(" (");
  gridwalk_put(pair->first);
  gridwalk_put(pair->second);
  GRIDWALK_LOG(" )");
}

#if __cplusplus >= 201103L
template <int> void get(); /* so that the library's is looked for */

template <int count> struct first {
  template <class T> static void put(const T &tuple)
  {
    first<count - 1>::put(tuple);
    gridwalk_put(get<count - 1>(tuple));
  }
};

template <> struct first<0> {
  template <class T> static void put(const T &)
  {
  }
};

template <template <class...> class T, class... Parts>
auto
put(const T<Parts...> *tuple) -> decltype(get<0>(*tuple), void())
{
  GRIDWALK_LOG(" (");
  first<sizeof...(Parts)>::put(*tuple);
  GRIDWALK_LOG(" )");
}
#endif
} // namespace gridwalk_tuples

template <class T>
void
gridwalk_put(const T &value, int, gridwalk_as<gridwalk_other>)
{
  gridwalk_values++;
  gridwalk_tuples::put(&value);
}

template <class T>
void
gridwalk_put(const T &value, int, gridwalk_as<gridwalk_number>)
{
  gridwalk_values++;
  GRIDWALK_LOG(" %lld", (long long)value);
}

template <class T>
void
gridwalk_put(const T &value, int, gridwalk_as<gridwalk_struct>)
{
  GRIDWALK_LOG(" (");
  value.gridwalk_put_members();
  GRIDWALK_LOG(" )");
}

template <class T> struct gridwalk_opener : T {
  static const typename T::container_type &open(const T &adaptor)
  {
    return adaptor.*&gridwalk_opener::c;
  }
};

template <class T>
void
gridwalk_put(const T &value, int most, gridwalk_as<gridwalk_adaptor>)
{
  gridwalk_put(gridwalk_opener<T>::open(value), most);
}

/* The place of an item in a map is no index, so that is no table. */
template <class T, int shape>
void
gridwalk_put(const T &value, int most, gridwalk_as<shape>)
{
  bool has_rows = gridwalk_traits<typename T::value_type>::shape == gridwalk_sequence;
  int left = most ? most : gridwalk_side * (has_rows ? 1 : gridwalk_side);
  typename T::const_iterator at = value.begin();

  if (shape == gridwalk_keyed && !most)
    return gridwalk_tuples::put();
  for (GRIDWALK_LOG(" ["); at != value.end() && left-- > 0; ++at)
    gridwalk_put(*at);
  GRIDWALK_LOG(at != value.end() ? " ~ ]" : " ]");
}

template <class T>
void
gridwalk_put(const T &value, int most)
{
  gridwalk_put(value, most, gridwalk_as<gridwalk_traits<T>::shape>());
}

template <class T>
void
gridwalk_put_element(const void *element, int)
{
  gridwalk_put(*(const T *)element);
}

#define GRIDWALK_PUTTER(first) gridwalk_put_element<__typeof__(first)>, 0

template <class T>
void
gridwalk_see(const char *name, int is_set, const T &value)
{
  GRIDWALK_LOG("V %s %d", name, is_set);
  gridwalk_put(value, 8);
  GRIDWALK_LOG("\n");
}

template <class T>
void
gridwalk_queue(const char *name, const T &queue)
{
  GRIDWALK_LOG("Q %s %d", name, (int)queue.size());
  gridwalk_put(queue, 20);
  GRIDWALK_LOG("\n");
}

template <class T>
void
gridwalk_table(int table, const char *name, int is_set, const T &value)
{
  if (!gridwalk_begin_table(table, name, is_set))
    return;
  gridwalk_put(value, 0);
  gridwalk_end_table(table);
}

/* The key of a map may be anything. */
template <class T>
const T &
gridwalk_index(int site, int line, const char *name, int place, int last, const T &index,
               char (*)[gridwalk_traits<T>::shape == gridwalk_number ? -1 : 1] = 0)
{
  gridwalk_latest = 0;
  return index;
}

template <class T>
const T &
gridwalk_write(int site, int line, int increase, const T &value)
{
  GRIDWALK_LOG("W %d %d %d", site, line, increase);
  gridwalk_put(value);
  GRIDWALK_LOG("\n");
  return value;
}

#endif

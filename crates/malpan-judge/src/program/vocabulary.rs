//! The names that solutions use, and that cannot reach outside a run.

/// What a language's solutions use. Each is a list of words.
pub struct Vocabulary {
    /// Modules, packages or headers.
    pub imports: &'static str,
    /// The library's functions, types and members.
    pub known: &'static str,
    /// What is not trusted even if the program seems to define it. `f_*` stands for any ending.
    pub refused: &'static str,
}

pub const PYTHON: Vocabulary = Vocabulary {
    imports: "sys collections itertools copy math heapq functools bisect pprint time typing dataclasses enum __future__",
    known: "abs all any bin bool chr dict dir divmod enumerate exit filter float frozenset hash id input int isinstance iter \
        len list map max min next object ord pow print quit range repr reversed round self set sorted str sum super tuple zip \
        Exception IndexError KeyError ValueError EOFError staticmethod classmethod property key reverse end sep \
        append appendleft extend extendleft pop popleft popitem insert remove clear copy deepcopy index count sort rotate \
        get keys values items update setdefault add discard split strip rstrip lstrip join replace find format splitlines \
        stdin stdout stderr buffer read readline readlines write flush setrecursionlimit maxsize time pprint \
        deque defaultdict Counter OrderedDict namedtuple product permutations combinations combinations_with_replacement chain \
        inf ceil floor sqrt heappush heappop heapify lru_cache cache reduce bisect_left bisect_right \
        List Dict Set Tuple Deque Optional dataclass field Enum IntEnum annotations \
        __name__ __init__ __slots__ __repr__ __str__ __eq__ __lt__ __hash__",
    refused: "eval exec compile getattr setattr delattr globals locals vars breakpoint help type sys raw detach \
        __* gi_* cr_* ag_* tb_* f_back f_builtins f_globals f_locals f_code _sys",
};

pub const C: Vocabulary = Vocabulary {
    imports: "bits/stdc++.h algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque \
        functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string tuple \
        unordered_map unordered_set utility vector assert.h ctype.h limits.h math.h memory.h stdbool.h stdint.h stdio.h \
        stdlib.h string.h time.h pch.h stdafx.h",
    known: "for if else while do return int long short char bool unsigned const auto void true false sizeof NULL once warning disable \
        main std ios ios_base cin cout cerr endl stdin stdout stderr EOF INT_MAX INT_MIN ONLINE_JUDGE BOJ LOCAL DEBUG \
        scanf scanf_s printf printf_s fprintf puts putchar getchar setbuf sync_with_stdio tie exit assert malloc calloc free \
        memset memcpy memmove strlen abs max min pow swap sort reverse find fill fill_n copy count rotate for_each accumulate \
        max_element min_element next_permutation distance next prev advance move get make_pair make_tuple to_string stoi back_inserter \
        vector deque list queue priority_queue stack set map unordered_map unordered_set pair tuple array string bitset iterator \
        first second size length empty clear begin end rbegin rend front back top at push pop push_back push_front pop_back \
        pop_front emplace emplace_back emplace_front insert erase resize reserve assign splice substr append greater less",
    refused: "system popen remove rename unlink* rmdir truncate creat open* exec* fork kill* syscall dl* asm __* extern \
        filesystem fstream ofstream ifstream filebuf basic_* chmod chown link symlink socket posix_* _wsystem _popen",
};

pub const JAVA: Vocabulary = Vocabulary {
    imports: "java.util.* java.io.* java.math.* java.awt.Point; java.lang.Math.* java.lang.Integer.* java.lang.System.*",
    known: "java util io var String StringBuilder StringBuffer Integer Long Boolean Character Object Math System Override \
        SuppressWarnings Exception IOException NumberFormatException FileNotFoundException Comparable Comparator Cloneable \
        BufferedReader BufferedWriter InputStreamReader OutputStreamWriter Scanner StringTokenizer Arrays Collections Objects \
        List ArrayList LinkedList Deque ArrayDeque Queue PriorityQueue Stack Vector Map HashMap TreeMap Set HashSet Iterator Point \
        in out err setIn exit arraycopy print println printf write flush close newLine readLine next nextInt nextLine nextToken \
        hasNext hasMoreTokens parseInt valueOf intValue ordinal values MAX_VALUE MIN_VALUE max min abs pow length size isEmpty \
        add addAll addFirst addLast get getFirst getLast set put remove removeAll removeFirst removeLast clear contains containsKey \
        indexOf subList offer offerFirst offerLast poll pollFirst pollLast peek peekFirst peekLast push pop iterator reverse sort \
        fill copyOf asList clone equals hashCode toString append charAt substring split trim toCharArray replace x y \
        stream mapToInt toArray forEach getOrDefault computeIfAbsent of format CloneNotSupportedException",
    refused: "native File* Path* Runtime Process* Class* Thread Formatter Random* getClass load* getenv Scripting*",
};

//! The bytes that the virtual machine runs, with the engine's own opcode numbers.
//!
//! An instruction is an opcode and its operands, and an operand may be a whole instruction: the code is
//! prefix expressions, with no operand stack. Where the engine keeps a pointer, this keeps an index in
//! the same eight bytes.

use super::graph::NodeRef;
use crate::reflect::{FieldId, FunctionId, Name, RecordId, Registry, Type};
use crate::syntax::Span;

/// One compiled function.
#[derive(Debug)]
pub(crate) struct Script {
    pub function: FunctionId,
    pub code: Vec<u8>,
    /// What the code's `FName` operands index.
    pub names: Vec<Name>,
    pub locals: Vec<Local>,
    /// The member that holds the ubergraph's locals, if the class has an ubergraph.
    pub frame: Option<FieldId>,
    pub is_ubergraph: bool,
    /// Debug data: where each instruction starts, and its node. Running needs none of it.
    pub sites: Vec<(u32, Site)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Local {
    pub name: Name,
    pub ty: Type,
    pub is_output: bool,
}

/// The node that an instruction was compiled from. Empty for those that the compiler adds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    pub trail: Vec<NodeRef>,
    /// In the expanded graph.
    pub id: Name,
    pub title: Name,
    pub span: Span,
}

/// What follows an opcode.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Operand {
    Expression,
    /// Expressions up to the opcode that ends the list.
    List,
    Local,
    FrameLocal,
    Field,
    Function,
    Record,
    Name,
    Offset,
    Byte,
    Int,
    Int64,
    Double,
    Text,
    WideText,
    /// So many bytes that a listing leaves out.
    Skip(usize),
}

macro_rules! opcodes {
    ($($name:ident = $number:literal [$($operand:expr),*],)*) => {
        /// The engine's `EX_` tokens.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Op {
            $($name = $number,)*
        }

        impl Op {
            fn from_byte(byte: u8) -> Option<Self> {
                match byte {
                    $($number => Some(Self::$name),)*
                    _ => None,
                }
            }

            fn operands(self) -> &'static [Operand] {
                use Operand::*;
                match self {
                    $(Self::$name => &[$($operand),*],)*
                }
            }
        }
    };
}

opcodes! {
    LocalVariable = 0x00 [Local],
    InstanceVariable = 0x01 [Field],
    Return = 0x04 [Expression],
    Jump = 0x06 [Offset],
    JumpIfNot = 0x07 [Offset, Expression],
    Nothing = 0x0B [],
    Let = 0x0F [Skip(8), Expression, Expression],
    LetBool = 0x14 [Expression, Expression],
    EndFunctionParms = 0x16 [],
    This = 0x17 [],
    Context = 0x19 [Expression, Skip(12), Expression],
    VirtualFunction = 0x1B [Name, List],
    FinalFunction = 0x1C [Function, List],
    IntConst = 0x1D [Int],
    StringConst = 0x1F [Text],
    ObjectConst = 0x20 [Record],
    NameConst = 0x21 [Name],
    ByteConst = 0x24 [Byte],
    True = 0x27 [],
    False = 0x28 [],
    NoObject = 0x2A [],
    DynamicCast = 0x2E [Record, Expression],
    StructConst = 0x2F [Record, Skip(4), List],
    EndStructConst = 0x30 [],
    SetArray = 0x31 [Expression, List],
    EndArray = 0x32 [],
    UnicodeStringConst = 0x34 [WideText],
    Int64Const = 0x35 [Int64],
    DoubleConst = 0x37 [Double],
    PrimitiveCast = 0x38 [Skip(1), Expression],
    LocalVirtualFunction = 0x45 [Name, List],
    LocalFinalFunction = 0x46 [Function, List],
    LocalOutVariable = 0x48 [Local],
    InstanceDelegate = 0x4B [Name],
    PushExecutionFlow = 0x4C [Offset],
    PopExecutionFlow = 0x4D [],
    ComputedJump = 0x4E [Expression],
    PopExecutionFlowIfNot = 0x4F [Expression],
    EndOfScript = 0x53 [],
    SkipOffsetConst = 0x5B [Offset],
    AddMulticastDelegate = 0x5C [Expression, Expression],
    LetObj = 0x5F [Expression, Expression],
    LetValueOnPersistentFrame = 0x64 [FrameLocal, Expression],
    CallMath = 0x68 [Function, List],
}

/// An `FName` in code is three 32-bit numbers.
pub(crate) const NAME_BYTES: usize = 12;

impl Op {
    pub fn name(self) -> String {
        if self == Self::This { "Self".into() } else { format!("{self:?}") }
    }

    pub fn ends_list(self) -> bool {
        matches!(self, Self::EndFunctionParms | Self::EndStructConst | Self::EndArray)
    }
}

/// A position in a script. Past the end, everything reads as the end of the script.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub script: &'a Script,
    pub at: usize,
}

impl<'a> Reader<'a> {
    pub fn peek(&self) -> Op {
        self.script.code.get(self.at).copied().and_then(Op::from_byte).unwrap_or(Op::EndOfScript)
    }

    pub fn op(&mut self) -> Op {
        let op = self.peek();
        self.at += 1;
        op
    }

    /// Whether a list has another element. If not, its end is passed.
    pub fn list_goes_on(&mut self) -> bool {
        let op = self.peek();
        self.at += usize::from(op.ends_list());
        !op.ends_list() && op != Op::EndOfScript
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let bytes = self.script.code.get(self.at..).and_then(<[u8]>::first_chunk).copied();
        self.at += N;
        bytes.unwrap_or([0; N])
    }

    pub fn offset(&mut self) -> u32 {
        u32::from_le_bytes(self.bytes())
    }

    /// A local, function or record.
    pub fn index(&mut self) -> u32 {
        u64::from_le_bytes(self.bytes()) as u32
    }

    pub fn field(&mut self) -> FieldId {
        FieldId { index: self.offset(), record: RecordId(self.offset()) }
    }

    pub fn name(&mut self) -> &'a str {
        let index = self.offset() as usize;
        self.at += NAME_BYTES - 4;
        self.script.names.get(index).map_or("None", |name| name)
    }

    pub fn text(&mut self) -> String {
        std::iter::from_fn(|| Some(self.bytes::<1>()[0]).filter(|byte| *byte != 0)).map(char::from).collect()
    }

    pub fn wide_text(&mut self) -> String {
        let units = std::iter::from_fn(|| Some(u16::from_le_bytes(self.bytes())).filter(|unit| *unit != 0));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    }

    /// Reads one instruction as each of its opcodes, with their plain operands.
    pub fn disassemble(&mut self, registry: &Registry, tokens: &mut Vec<(Op, String)>) {
        let (op, place) = (self.op(), tokens.len());
        tokens.push((op, String::new()));
        for &operand in op.operands() {
            match operand {
                Operand::Expression => self.disassemble(registry, tokens),
                Operand::List => {
                    while self.list_goes_on() {
                        self.disassemble(registry, tokens);
                    }
                    self.at -= 1;
                    tokens.push((self.op(), String::new()));
                }
                Operand::Skip(bytes) => self.at += bytes,
                _ => tokens[place].1 = self.operand_text(operand, registry),
            }
        }
    }

    fn operand_text(&mut self, operand: Operand, registry: &Registry) -> String {
        match (operand, self.script.frame.map(|frame| &registry.field(frame).ty)) {
            (Operand::Local, _) => self.script.locals[self.index() as usize].name.to_string(),
            (Operand::FrameLocal, Some(Type::Record(record))) => {
                registry.field(FieldId { record: *record, index: self.index() }).name.to_string()
            }
            (Operand::Field, _) => registry.field(self.field()).name.to_string(),
            (Operand::Function, _) => registry.function(FunctionId(self.index())).name.to_string(),
            (Operand::Record, _) => registry.record(RecordId(self.index())).name.to_string(),
            (Operand::Name, _) => self.name().into(),
            (Operand::Offset, _) => self.offset().to_string(),
            (Operand::Byte, _) => self.bytes::<1>()[0].to_string(),
            (Operand::Int, _) => i32::from_le_bytes(self.bytes()).to_string(),
            (Operand::Int64, _) => i64::from_le_bytes(self.bytes()).to_string(),
            (Operand::Double, _) => format!("{:?}", f64::from_le_bytes(self.bytes())),
            (Operand::Text, _) => format!("\"{}\"", self.text()),
            (Operand::WideText, _) => format!("\"{}\"", self.wide_text()),
            _ => String::new(),
        }
    }
}

impl Script {
    /// The index among `sites` of the instruction that holds this offset.
    pub fn instruction_at(&self, offset: u32) -> usize {
        self.sites.partition_point(|(start, _)| *start <= offset).saturating_sub(1)
    }

    pub fn site(&self, offset: u32) -> &Site {
        &self.sites[self.instruction_at(offset)].1
    }
}
